# A change to an included file or to wavehone.toml concerns other files, so the whole tree is checked.
- id: wavehone-check
  name: wavehone check
  description: Report hazards and missing waits in AMD GPU code
  language: system
  entry: wavehone check .
  pass_filenames: false
  files: '(?i)(\.(s|sx|asm|amdgcn|inc|h|mir|co|hsaco)|(^|/)wavehone\.toml)$'
