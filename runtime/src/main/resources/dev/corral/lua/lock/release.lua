-- Ends an owner's hold, or its wait. The lock goes to the heir, the next waiter of the same JVM, unless another JVM has
-- waited longer; that one is then woken. Safe to retry without an heir.
-- KEYS: 1 lock    ARGV: 1 owner, then optionally 2 ms for which nobody may take it,
--                       then optionally 3 heir, 4 the heir's lease in ms, 5 how long the heir has waited in microseconds
-- Returns: 0 the owner did not hold it; 1 released; above 1, the heir's fencing token
local key, owner, restMillis, heir = KEYS[1], ARGV[1], ARGV[2] or '0', ARGV[3]
local token, holder, tail = read(key)
local held = holder == owner
if held and tail == '' and not ARGV[2] and token < NOW then return redis.call('DEL', key) end

local line, own = lineOf(tail, nodeOf(owner))
-- An heir keeps the place of a JVM that was only waiting.
if not held and (heir or not own) then return 0 end
if own then table.remove(line, own) end

if not held and freeIn(holder) ~= 0 then
  write(key, token, holder, line, digits(math.max(redis.call('PTTL', key), 1)))
elseif restMillis ~= '0' and held then
  write(key, token, NOBODY .. digits(NOW + restMillis * 1000), line, digits(restMillis + (#line > 0 and PLACE_MILLIS or 0)))
elseif heir and (#line == 0 or tonumber(line[1][2]) >= NOW - tonumber(ARGV[5])) then
  return grant(key, token, heir, line, ARGV[4])
elseif #line > 0 or token >= NOW then
  -- The last token stays until the clock has passed it.
  write(key, token, NOBODY, line, digits(PLACE_MILLIS + math.max(token - NOW, 0) / 1000))
  if #line > 0 then signal('w' .. line[1][1] .. key) end
else
  redis.call('DEL', key)
end
return held and 1 or 0
