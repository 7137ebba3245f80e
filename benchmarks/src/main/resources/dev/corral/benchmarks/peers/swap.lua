-- Replaces a bucket's state, unless another caller did so first.
-- KEYS: 1 bucket    ARGV: 1 the state that was read, empty for none; 2 the new state
-- Returns: 1 replaced; 0 changed meanwhile
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'EX', 3600)
return 1
