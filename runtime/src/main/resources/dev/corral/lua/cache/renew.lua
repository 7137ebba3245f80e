-- Extends a loader's lease.
-- KEYS: 1 entry    ARGV: 1 shape, lease and lease time, as 64-bit integers
-- Returns: 1 extended; 0 the lease is gone
local shape, id, leaseTime = struct.unpack('>i8i8i8', ARGV[1])
local entry = open(KEYS[1])
local lease, value = entry.leases[shape], entry.values[shape]
if not lease or lease.id ~= id then return 0 end
lease.heldUntil = nowMillis() + leaseTime
if value then value.refreshAt = lease.heldUntil end
save(KEYS[1], entry)
return 1
