-- Evicts a whole cache or tag, by giving its epoch a new id. Safe to repeat.
-- KEYS: 1 epoch    ARGV: 1 marker life in ms, 2 the evict message, 3 the new id
-- Returns: 1
-- A full Redis lets a script go on once it has written, and takes PEXPIRE as the first write.
redis.call('PEXPIRE', KEYS[1], ARGV[1])
setEpoch(KEYS[1], tonumber(ARGV[3]), NOW, tonumber(ARGV[1]))
signal(ARGV[2])
return 1
