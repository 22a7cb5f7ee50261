# Completion for houserules. Put this line in ~/.zshrc:  eval "$(houserules completion zsh)"
_houserules() {
  local program=${(Q)words[1]/#\~\//$HOME/} candidate description
  local -a whole open
  "$program" completion --line="${(j: :)words[1,CURRENT-1]} $PREFIX" 2>/dev/null |
    while IFS=$'\t' read -r candidate description; do
      case $candidate in
        :files) compset -P '--*='; _files; return ;;
        *=) open+=("${candidate//:/\\:}${description:+:$description}") ;;
        *) whole+=("${candidate//:/\\:}${description:+:$description}") ;;
      esac
    done
  _describe houserules whole -- open -S ''
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
compdef _houserules houserules
