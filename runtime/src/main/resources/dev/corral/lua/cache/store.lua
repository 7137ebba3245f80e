-- Publishes a loaded value, unless an evict or an earlier result ended the lease.
-- KEYS: 1 entry    ARGV: 1 shape, lease, ttl, stale time and load time, as 64-bit integers; 2 payload
-- Returns: when the value stops being fresh; 0 when nothing was stored
local shape, id, ttl, stale, delta = unpackAt('>i8i8i8i8i8', ARGV[1])
local entry = open(KEYS[1], shape)
local lease = entry.lease
if not lease or lease.id ~= id then return 0 end
entry.value, entry.lease = newValue(lease.stamp, ARGV[2], ttl, stale, delta, lease.settledAt), false
save(entry)
if lease.watched == 1 then signal('w' .. entry.key) end
return entry.value.freshUntil
