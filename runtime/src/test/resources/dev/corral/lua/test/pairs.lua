local function pair(first, second)
  return { first, second }
end
