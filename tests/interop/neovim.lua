-- A user's session in Neovim, with cluster.spec open. test_editor.py starts it, and reads its steps.
local PATIENCE_MS = 60000

---@param step string
---@param holds fun(): any
local function await(step, holds)
  assert(vim.wait(PATIENCE_MS, holds, 10), step .. ": " .. vim.inspect(vim.diagnostic.get()))
  io.stdout:write(step, "\n")
end

---@param code string
---@return table?
local function finding(code)
  return vim.iter(vim.diagnostic.get(0)):find(function(each)
    return each.code == code
  end)
end

---@param text string
local function set_last_line(text)
  vim.api.nvim_buf_set_lines(0, -2, -1, true, { text })
  vim.api.nvim_win_set_cursor(0, { vim.fn.line("$"), #text })
end

local function type_and_mend()
  set_last_line("network: {pods: 10.0.0.0/16}")
  await("a finding appears", function()
    return finding("range-overlap")
  end)
  set_last_line("network: {pods: 10.8.0.0/16}")
  await("it goes", function()
    return #vim.diagnostic.get(0) == 0
  end)
end

-- Neovim counts bytes, and the protocol UTF-16 units, so the emoji would shift a wrong edit.
local function apply_a_fix()
  set_last_line("kubernetes: {config: {data-dir: /😀}, maxPod: 100}")
  await("a key is misspelt", function()
    return finding("unknown-field")
  end)
  vim.lsp.buf.code_action({ apply = true })
  await("its fix is applied", function()
    return vim.fn.getline("$") == "kubernetes: {config: {data-dir: /😀}, maxPods: 100}"
      and not finding("unknown-field")
  end)
end

-- Insert mode needs the main loop, so the keys are typed, and the editor ends on its own event.
local function complete_a_field()
  set_last_line("storage: {repl")
  vim.o.completeopt = "menuone"
  vim.api.nvim_create_autocmd("CompleteChanged", {
    once = true,
    callback = function()
      vim.api.nvim_input("<C-y><Esc>:write | quit<CR>")
    end,
  })
  vim.api.nvim_input("A<C-x><C-o>")
end

vim.schedule(function()
  local finished, problem = pcall(function()
    await("the server starts", function()
      return vim.lsp.get_clients({ bufnr = 0 })[1]
    end)
    type_and_mend()
    apply_a_fix()
    complete_a_field()
  end)
  if not finished then
    io.stderr:write(problem, "\n")
    vim.cmd.cquit()
  end
end)
