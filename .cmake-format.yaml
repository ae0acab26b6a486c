# Settings of cmake-lint. Layout is gersemi's job, so the layout checks are off.
format:
  line_width: 100
lint:
  # E112x: its grammar predates string(JSON), file(COPY_FILE) and ZIP_LISTS.
  # W0105: it takes locals such as `environment` for misspelt built-in variables.
  # C0301: tables and programs inside strings are not wrapped.
  # W0106: it takes set(ENV{CMAKE_X} ...) for a reference that lacks its $.
  disabled_codes: [C0301, W0106, C0111, C0113, C0307, E1120, E1122, E1126, W0105]
  function_pattern: '[0-9a-z_]+'
  macro_pattern: '[0-9a-z_]+'
  argument_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  global_var_pattern: '[A-Z_][A-Z0-9_]*'
  local_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  private_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  public_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  internal_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  max_arguments: 7
