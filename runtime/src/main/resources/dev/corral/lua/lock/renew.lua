-- Starts the lease afresh, if the owner still holds the lock. Safe to retry.
-- KEYS: 1 lock    ARGV: 1 owner, 2 lease in ms
-- Returns: 1 renewed; 0 lost, nothing written
local key, owner, leaseMillis = KEYS[1], ARGV[1], ARGV[2]
local _, holder = read(key)
if holder ~= owner then return 0 end
return redis.call('PEXPIRE', key, leaseMillis)
