-- Runs one step for each of several callers. An error in one step leaves the others alone.
-- KEYS: each caller's keys, equally many each
-- ARGV: each caller's arguments, equally many each; then the channel; then the number of callers
-- Returns: Redis's time in microseconds, then each caller's result or error
-- There is no shebang line: with one, a full Redis would refuse even a step that only deletes.
local callers = tonumber(table.remove(ARGV))
local channel = table.remove(ARGV)
local clock = redis.call('TIME')
local NOW = clock[1] * 1000000 + clock[2]
local FINISH

local function signal(message)
  redis.pcall('PUBLISH', channel, message)
end

--[[libraries]]

local function runStep(KEYS, ARGV)
--[[step]]
end

local function outcome(ok, result)
  if ok then return result or false end
  return { err = type(result) == 'table' and result.err or tostring(result) }
end

local replies = { NOW }
if callers == 1 then
  replies[2] = outcome(pcall(runStep, KEYS, ARGV))
else
  local keysEach, argumentsEach = #KEYS / callers, #ARGV / callers
  for i = 1, callers do
    local keys = { unpack(KEYS, (i - 1) * keysEach + 1, i * keysEach) }
    local arguments = { unpack(ARGV, (i - 1) * argumentsEach + 1, i * argumentsEach) }
    replies[i + 1] = outcome(pcall(runStep, keys, arguments))
  end
end
if FINISH then
  -- Caught here too, as Redis 6.2 would bury the error's code in a longer message.
  local ok, problem = pcall(FINISH)
  if not ok then return outcome(ok, problem) end
end
return replies
