"""`python -m edgewise` is the command line."""

import edgewise_programs

edgewise_programs.main()
