-- KEYS: 1 key    ARGV: 1 signal
-- Returns: 1 if the key was there
local removed = redis.call('DEL', KEYS[1])
signal(ARGV[1])
return removed
