-- Reads or creates one epoch, where it cannot share a script with its entry.
-- KEYS: 1 epoch    ARGV: 1 the id if it is new, 2 how long it must last in ms
-- Returns: {id, last evict in us}
return {epoch(KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2]))}
