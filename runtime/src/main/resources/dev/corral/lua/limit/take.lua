-- Takes the permits of every demand, or of none. Not safe to retry: it would take them again.
-- KEYS: the budgets, all different    ARGV: the demand on each, packed as DEMAND
-- Returns: the time, which a refund needs, when admitted; otherwise a list of each demand's wait in microseconds
local waits
for i = 1, #KEYS do
  local budget = open(KEYS[i], ARGV[i])
  local wait = algorithms[budget.kind].wait(budget, budget.cost)
  if wait > 0 then
    waits = waits or {}
    waits[i] = wait
  end
end
if waits then
  for i = 1, #KEYS do waits[i] = waits[i] or 0 end
  return waits
end
for i = 1, #KEYS do
  local budget = opened[KEYS[i]]
  algorithms[budget.kind].spend(budget, budget.cost)
  budget.changed = true
end
return NOW
