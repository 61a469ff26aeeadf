-- Gives each response the HTTP status that the server named in `x-http-code`,
-- and turns each failure into an RFC 9457 problem.

local TITLES = {
  ["400"] = "Bad Request", ["401"] = "Unauthorized", ["403"] = "Forbidden", ["404"] = "Not Found",
  ["409"] = "Conflict", ["410"] = "Gone", ["413"] = "Content Too Large",
  ["422"] = "Unprocessable Content", ["429"] = "Too Many Requests",
  ["500"] = "Internal Server Error", ["503"] = "Service Unavailable", ["504"] = "Gateway Timeout",
}

local function quoted(text)
  local escaped = text:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end)
  return '"' .. escaped .. '"'
end

-- The members that follow the standard ones, up to the closing brace.
local function members_from(text)
  local rest = text:match('^{"code":%d+,"message":(.*)$')
  if rest == nil then
    return '"detail":' .. quoted(text) .. "}"
  end
  local reason = rest:match('"reason":("[A-Z_]+")')
  return (reason and '"reason":' .. reason .. "," or "") .. '"detail":' .. rest
end

function envoy_on_response(response)
  local named = response:headers():get("x-http-code")
  local status = named or response:headers():get(":status")
  if tonumber(status) >= 400 then
    local body = response:body(true)
    local text = body:getBytes(0, body:length())
    -- Envoy itself refuses a word that is not in an enum, before the server can.
    if named == nil and status == "400" and text:find("for type type.googleapis.com/benefits%..*Words%.") then
      status = "422"
    end
    local standard = ('{"type":"about:blank","title":"%s","status":%s,'):format(
      TITLES[status] or "Error", status)
    local length = body:setBytes(standard .. members_from(text))
    response:headers():replace("content-length", length)
    response:headers():replace("content-type", "application/problem+json")
  end
  response:headers():replace(":status", status)
  response:headers():remove("x-http-code")
end
