-- Refuses a body with a field that its RPC does not have. The transcoder has no option for this:
-- it drops the field, so a misspelt `validate_only` would be a real run.

-- Each route that takes a body, as a pattern, with its fields and those nested in them.
local ROUTES = {
--[[ROUTES]]
}
local NOT_JSON = "The body must be JSON, with its names and text in double quotes."
local MAX_DEPTH = 20

local function fields_of(path)
  for pattern, fields in pairs(ROUTES) do
    if path:find(pattern) then return fields end
  end
end

local function closing_quote(body, opening)
  local at = body:find('["\\]', opening + 1)
  while at and body:sub(at, at) == "\\" do
    at = body:find('["\\]', at + 2)
  end
  return at
end

-- Reads only the names. The transcoder checks the rest, but would also take a name without quotes.
local function problem_with(body, fields)
  -- `object` has the fields of the object being read, and `value` those of one that opens next.
  local enclosing, object, value = {}, {}, fields
  local at, _, mark = body:find("([{}:\"'])")
  while at do
    if mark == "{" and #enclosing < MAX_DEPTH then
      table.insert(enclosing, object)
      object, value = value, {}
    elseif mark == "}" and #enclosing > 0 then
      object, value = table.remove(enclosing), object
    elseif mark == '"' then
      local closing = closing_quote(body, at)
      if not closing then return NOT_JSON end
      local _, colon = body:find("^%s*:", closing + 1)
      if colon then
        local name = body:sub(at + 1, closing - 1)
        value = object[name]
        if not value then
          local shown = name:sub(1, 60):gsub("[^ -~]", "?")
          return ("The request has no field named '%s' there. Check its spelling."):format(shown)
        end
      end
      at = colon or closing
    else
      return NOT_JSON
    end
    at, _, mark = body:find("([{}:\"'])", at + 1)
  end
end

function envoy_on_request(request)
  if request:headers():get(":method") == "GET" then return end
  local fields = fields_of(request:headers():get(":path"):match("^[^?]*"))
  if not fields then
    return request:respond({[":status"] = "404"}, "No RPC has this path.")
  end
  local body = request:body(true)
  local problem = problem_with(body:getBytes(0, body:length()), fields)
  if problem then
    request:respond({[":status"] = "400"}, problem)
  end
end
