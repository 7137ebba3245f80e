-- The least that releases a lock safely.
-- KEYS: 1 lock    ARGV: 1 owner
-- Returns: 1 released; 0 not the owner
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
return redis.call('DEL', KEYS[1])
