std = "lua54"
-- StyLua wraps the code. What stays long is a message, which is easier to search for in one piece.
max_line_length = false
files["tools/native.d.lua"] = { unused_args = false }
files["tests/interop/neovim.lua"] = { std = "luajit", globals = { "vim" } }
