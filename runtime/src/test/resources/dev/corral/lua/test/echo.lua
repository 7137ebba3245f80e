-- KEYS, ARGV: any
-- Returns: the keys and the arguments, as two lists
return pair(KEYS, ARGV)
