-- Takes the lock if it is free and no other JVM is ahead in line. Safe to retry: an owner is granted its own lock anew.
-- KEYS: 1 lock    ARGV: 1 owner, 2 lease in ms, 3 (optional) present to take or refresh a place in line
-- Returns: above 0, the fencing token; otherwise minus the ms until the lease or the rest ends, 0 if it never does
local key, owner, leaseMillis, waits = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local created = redis.pcall('SET', key, NOW_DIGITS .. ' ' .. owner, 'NX', 'PX', leaseMillis)
if created and created.ok then return NOW end

local token, holder, tail = read(key)
local node, restMillis = nodeOf(owner), freeIn(holder)
local line, own = lineOf(tail, node)
if holder == owner or (restMillis == 0 and (#line == 0 or own == 1)) then
  if own then table.remove(line, own) end
  return grant(key, token, owner, line, leaseMillis)
end

local ttlMillis = redis.call('PTTL', key)
if ttlMillis < 0 then return 0 end
if waits then
  line[own or #line + 1] = { node, own and line[own][2] or NOW_DIGITS, digits(NOW + PLACE_MILLIS * 1000) }
  -- The line outlasts a rest, so that the turn goes to the oldest and not to the quickest.
  write(key, token, holder, line, digits(math.max(ttlMillis, restMillis and restMillis + PLACE_MILLIS or 1)))
end
return -(restMillis or math.max(ttlMillis, 1))
