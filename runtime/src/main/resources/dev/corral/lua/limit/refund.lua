-- Gives back the permits of a call that a limit on another Cluster slot refused. Not safe to retry.
-- KEYS: 1 budget    ARGV: 1 the demand, packed as DEMAND, 2 the time that take returned
-- Returns: 1 given back; 0 the budget is full anyway
local budget = open(KEYS[1], ARGV[1])
if budget.fullAt == 0 then return 0 end
budget.algorithm.refund(budget, budget.cost, tonumber(ARGV[2]))
budget.changed = true
return 1
