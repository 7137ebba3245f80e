-- Removes an entry's values of every shape, and revokes its leases. Safe to repeat.
-- KEYS: 1 entry    ARGV: 1 marker life in ms, 2 the evict message
-- Returns: 1
local entry = open(KEYS[1])
-- A full Redis lets a script go on once it has written, and takes PEXPIRE as the first write.
redis.call('PEXPIRE', entry.key, ARGV[1])
evict(entry, tonumber(ARGV[1]))
save(entry)
signal(ARGV[2])
return 1
