-- KEYS: 1 key    ARGV: 1 value
-- Returns: Redis's time
redis.call('SET', KEYS[1], ARGV[1])
return NOW
