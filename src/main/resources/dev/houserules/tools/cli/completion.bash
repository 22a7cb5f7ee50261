# Completion for houserules. Put this line in ~/.bashrc:  eval "$(houserules completion bash)"
_houserules() {
  local line=${COMP_LINE:0:COMP_POINT} program=${1/#\~\//$HOME/} candidate rest
  # Bash replaces only what follows the last = or : of the word.
  local word=${line##*[[:space:]]}
  local kept=${word%"$2"}
  COMPREPLY=()
  while IFS=$'\t' read -r candidate rest; do
    if [[ $candidate == :files ]]; then
      compopt -o default 2>/dev/null
    else
      [[ $candidate == *= ]] && compopt -o nospace 2>/dev/null
      printf -v candidate %q "${candidate#"$kept"}"
      COMPREPLY+=("$candidate")
    fi
  done < <("$program" completion --line="$line" 2>/dev/null)
}
complete -F _houserules houserules
