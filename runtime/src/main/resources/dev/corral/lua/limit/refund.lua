-- Gives back the permits of a call that a limit on another Cluster slot refused. Not safe to retry.
-- KEYS: 1 budget    ARGV: 1 the demand, packed as DEMAND, 2 the time that take returned
-- Returns: 1 given back; 0 the budget is full anyway
function slidingWindow.refund(budget, cost, spentAt)
  if spentAt + budget.per <= NOW then return end
  local log = logOf(budget)
  for entry = 1, #log, ENTRY_BYTES do
    local at, permits = unpackBytes(ENTRY, log, entry)
    if at >= spentAt then
      local back = min(cost, permits)
      budget.bytes = log:sub(1, entry - 1) .. pack(ENTRY, at, permits - back) .. log:sub(entry + ENTRY_BYTES)
      budget.from, budget.to, budget.added = 1, #log, ''
      budget.amount = budget.amount - back
      return
    end
  end
  local back = min(cost, budget.latest)
  budget.amount, budget.latest = budget.amount - back, budget.latest - back
end

function fixedWindow.refund(budget, cost, spentAt)
  if spentAt >= budget.fullAt - budget.per then budget.amount = max(0, budget.amount - cost) end
end

function tokenBucket.refund(budget, cost)
  budget.amount = budget.amount + cost
end

local budget = open(KEYS[1], ARGV[1])
if budget.fullAt == 0 then return 0 end
algorithms[budget.kind].refund(budget, budget.cost, tonumber(ARGV[2]))
budget.changed = true
return 1
