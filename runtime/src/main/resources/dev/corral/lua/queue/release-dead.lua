-- Removes a dead letter, and may queue its call again at the end of its lane. Safe to retry.
-- KEYS: see lanes.lua    ARGV: 1 id, 2 wake-up message, or '' to discard the call
-- Returns: 1 done; 0 there is no such letter
local queue, id, wakeUp = queueOf(KEYS), ARGV[1], ARGV[2]
local fields = fieldsOf(queue.dead, id)
if not fields then return 0 end
if wakeUp ~= '' then append(queue, { unpack(fields, 7) }, wakeUp) end
return redis.call('XDEL', queue.dead, id)
