-- Takes the lock if it is free and no other JVM is ahead in line. Safe to retry: an owner is granted its own lock anew.
-- KEYS: 1 lock    ARGV: 1 owner, 2 lease in ms, 3 (optional) present to take or refresh a place in line
-- Returns: above 0, the fencing token; otherwise minus the ms until the key expires, 0 if it never does
local key, owner, leaseMillis, waits = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local created = redis.pcall('SET', key, NOW_DIGITS .. ' ' .. owner, 'NX', 'PX', leaseMillis)
if created and created.ok then return NOW end

local token, holder, rest = read(key)
local node = nodeOf(owner)
local line, own = lineOf(rest, node)
if holder == owner or (holder == FREE and (#line == 0 or own == 1)) then
  if own then table.remove(line, own) end
  return grant(key, token, owner, line, leaseMillis)
end

local leftMillis = redis.call('PTTL', key)
if leftMillis < 0 then return 0 end
leftMillis = math.max(leftMillis, 1)
if waits then
  line[own or #line + 1] = { node, own and line[own][2] or NOW_DIGITS, digits(NOW + PLACE_MILLIS * 1000) }
  write(key, token, holder, line, digits(holder == FREE and math.max(leftMillis, PLACE_MILLIS) or leftMillis))
end
return -leftMillis
