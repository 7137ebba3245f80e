-- KEYS: 1 counter    ARGV: 1 amount
-- Returns: the new count
return redis.call('INCRBY', KEYS[1], ARGV[1])
