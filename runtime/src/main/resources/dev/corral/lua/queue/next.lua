-- Settles a worker's last call if the worker still has it, then takes the call that has been due longest.
-- Safe to retry, though a call taken by a lost reply waits for its lease to end.
-- KEYS: see lanes.lua
-- ARGV: 1 last id or '', 2 its token, 3 DONE, RETRY, DEAD or UNKNOWN, 4 ms until it is due again, 5 error,
--       6 ms that an unknown call waits for a JVM that runs it, 7 new token or '' to take nothing, 8 lease in ms
-- Returns: ms until the next head is due or -1, 1 if the last call became a dead letter; then id, tries and fields
local queue, last, lastToken, ending, delayMillis, problem = queueOf(KEYS), ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local orphanMillis, token, leaseMillis = tonumber(ARGV[6]), ARGV[7], ARGV[8]
writeThoughFull(queue)

local function orphaned(fields)
  local method = valueOf(fields, 'format') .. ' ' .. valueOf(fields, 'method')
  return NOW_MILLIS - millisOf(last) >= orphanMillis
    and tonumber(redis.call('ZSCORE', queue.methods, method) or 0) <= NOW_MILLIS
end

local function settle()
  local tries, holder = runOf(queue, last)
  if holder ~= lastToken then return 0 end
  local fields = ending ~= 'DONE' and fieldsOf(queue.calls, last)
  if not fields then
    remove(queue, last)
    return 0
  end
  if ending == 'UNKNOWN' then tries = tries - 1 end
  if ending == 'DEAD' or (ending == 'UNKNOWN' and orphaned(fields)) then
    redis.call('XADD', queue.dead, '*', 'queued', last, 'tries', tries, 'error', problem, unpack(fields))
    remove(queue, last)
    return 1
  end
  hold(queue, last, tries, '-', delayMillis)
  return 0
end

local died = last == '' and 0 or settle()
local waitMillis, id = firstHead(queue)
if waitMillis ~= 0 or token == '' then return { waitMillis, died } end
local fields = fieldsOf(queue.calls, id)
if not fields then
  -- Someone deleted the entry by hand. Its lane goes on.
  remove(queue, id)
  return { 0, died }
end
local tries = runOf(queue, id) + 1
hold(queue, id, tries, token, leaseMillis)
return { (firstHead(queue)), died, id, tries, fields }
