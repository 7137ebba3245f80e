-- Leaves a load with nothing to store. The lease ends with its last runner, and refreshes pause.
-- A repeat may end a shared lease early, which costs one more load.
-- KEYS: 1 entry    ARGV: 1 shape, lease and the pause, as 64-bit integers
-- Returns: 1 left; 0 the lease was gone
local shape, id, pause = unpackAt('>i8i8i8', ARGV[1])
local entry = open(KEYS[1], shape)
local lease, value = entry.lease, entry.value
if not lease or lease.id ~= id then return 0 end
lease.runners, lease.connected = lease.runners - 1, 0
if lease.runners == 0 then entry.lease = false end
if value then value.refreshAt = NOW_MILLIS + pause end
save(entry)
if lease.watched == 1 then signal('w' .. entry.key) end
return 1
