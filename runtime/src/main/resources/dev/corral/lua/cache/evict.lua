-- Removes an entry's values of every shape, and revokes its leases. Safe to repeat.
-- KEYS: 1 entry    ARGV: 1 marker life in ms, 2 the evict message
-- Returns: 1
local key = KEYS[1]
local entry = open(key)
-- A full Redis lets a script write only if its first write frees memory.
redis.call('DEL', key)
save(key, evicted(key, entry, tonumber(ARGV[1])))
signal(ARGV[2])
return 1
