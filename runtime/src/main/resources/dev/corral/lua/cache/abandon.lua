-- Leaves a load with nothing to store. The lease ends with its last runner, and refreshes pause.
-- KEYS: 1 entry    ARGV: 1 shape, lease and the pause, as 64-bit integers
-- Returns: 1 left; 0 the lease was gone
local shape, id, pause = struct.unpack('>i8i8i8', ARGV[1])
local key = KEYS[1]
local entry = open(key)
local lease, value = entry.leases[shape], entry.values[shape]
if not lease or lease.id ~= id then return 0 end
lease.runners, lease.connected = lease.runners - 1, 0
if lease.runners == 0 then entry.leases[shape] = nil end
if value then value.refreshAt = nowMillis() + pause end
save(key, entry)
if lease.watched == 1 then signal('w' .. key) end
return 1
