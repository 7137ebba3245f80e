-- Removes an entry's values of every shape, and revokes its leases. Safe to repeat.
-- KEYS: 1 entry    ARGV: 1 marker life in ms, 2 the evict message
-- Returns: 1
local key = KEYS[1]
local entry = open(key)
-- A full Redis lets a script go on once it has written, and takes PEXPIRE as the first write.
redis.call('PEXPIRE', key, ARGV[1])
save(key, evicted(key, entry, tonumber(ARGV[1])))
signal(ARGV[2])
return 1
