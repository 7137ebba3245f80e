-- Extends a loader's lease.
-- KEYS: 1 entry    ARGV: 1 shape, lease and lease time, as 64-bit integers
-- Returns: 1 extended; 0 the lease is gone
local shape, id, leaseTime = unpackAt('>i8i8i8', ARGV[1])
local entry = open(KEYS[1], shape)
local lease, value = entry.lease, entry.value
if not lease or lease.id ~= id then return 0 end
lease.heldUntil = NOW_MILLIS + leaseTime
if value then value.refreshAt = lease.heldUntil end
save(entry)
return 1
