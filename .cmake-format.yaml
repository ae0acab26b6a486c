# Settings of cmake-lint. Layout is gersemi's job, so the layout checks are off.
format:
  line_width: 100
lint:
  disabled_codes: [C0111, C0113, C0307]
  function_pattern: '[0-9a-z_]+'
  macro_pattern: '[0-9a-z_]+'
  argument_var_pattern: '[a-z_][a-z0-9_]*'
  local_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  private_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  public_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  internal_var_pattern: '[A-Za-z_][A-Za-z0-9_]*'
  max_arguments: 7
