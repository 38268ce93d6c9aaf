# shellcheck shell=sh
# Shared by run and test: finds what is missing, installs it and builds. Expects $source_dir.

build_dir=${MACGUFFIN_BUILD_DIR:-${source_dir:?}/_build}

# A row is: how to look for it, what to look for, and its package on Debian, Fedora and Arch.
build_needs='
program cc              gcc               gcc               gcc
header  stdio.h         libc6-dev         glibc-devel       glibc
program meson           meson             meson             meson
program ninja           ninja-build       ninja-build       ninja
program pkg-config      pkg-config        pkgconf-pkg-config pkgconf
program msgfmt          gettext           gettext           gettext
library gtk4            libgtk-4-dev      gtk4-devel        gtk4
library libadwaita-1    libadwaita-1-dev  libadwaita-devel  libadwaita
library json-glib-1.0   libjson-glib-dev  json-glib-devel   json-glib
library libxml-2.0      libxml2-dev       libxml2-devel     libxml2
library libcgraph       libgraphviz-dev   graphviz-devel    graphviz
debian  -               librsvg2-common   -                 -
debian  -               fonts-cantarell   -                 -
'

# shellcheck disable=SC2034 # used by build-aux/test
test_needs='
program Xvfb            xvfb              xorg-x11-server-Xvfb xorg-server-xvfb
program openbox         openbox           openbox           openbox
program xdotool         xdotool           xdotool           xdotool
program xclip           xclip             xclip             xclip
program dbus-daemon     dbus-daemon       dbus-daemon       dbus
program import          imagemagick       ImageMagick       imagemagick
program dot             graphviz          graphviz          graphviz
program clingo          gringo            clingo            clingo
program tmxrasterizer   tiled             tiled             tiled
program node            nodejs            nodejs            nodejs
program npm             npm               npm               npm
program pdftotext       poppler-utils     poppler-utils     poppler
program desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils
program appstreamcli    appstream         appstream         appstream
program update-mime-database shared-mime-info shared-mime-info shared-mime-info
program groff           groff-base        groff-base        groff
program gio             libglib2.0-bin    glib2             glib2
program git             git               git               git
python  gi              python3-gi        python3-gobject   python-gobject
python  jsonschema      python3-jsonschema python3-jsonschema python-jsonschema
file    /usr/share/i18n/locales/de_DE locales glibc-locale-source glibc
file    /usr/share/dbus-1/accessibility-services at-spi2-core at-spi2-core at-spi2-core
'

has_apt() {
  command -v apt-get >/dev/null
}

is_present() {
  case $1 in
    program) command -v "$2" ;;
    header) echo "#include <$2>" | cc -E - ;;
    library) pkg-config --exists "$2" ;;
    python) /usr/bin/python3 -c "import $2" ;;
    file) test -e "$2" ;;
    debian) ! has_apt || dpkg-query -W -f '${Status}' "$3" | grep -q 'ok installed' ;;
  esac >/dev/null 2>&1
}

missing_rows() {
  printf '%s\n' "$@" | while read -r how what debian others; do
    if [ -n "$how" ] && ! is_present "$how" "$what" "$debian"; then
      echo "$debian $others"
    fi
  done
}

column_of() {
  echo "$2" | awk -v column="$1" '{ printf "%s ", $column }'
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. As root, run: $*" >&2
    exit 1
  fi
}

install_missing() {
  missing=$(missing_rows "$@")
  if [ -z "$missing" ]; then
    return
  elif has_apt; then
    echo "Installing $(column_of 1 "$missing")" >&2
    as_root apt-get update
    # shellcheck disable=SC2046 # a word for each package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $(column_of 1 "$missing")
  else
    {
      echo "Install these packages, then run this again."
      echo "  Debian, Ubuntu: $(column_of 1 "$missing")"
      echo "  Fedora:         $(column_of 2 "$missing")"
      echo "  Arch:           $(column_of 3 "$missing")"
    } >&2
    exit 1
  fi
}

# prepare [MORE NEEDS]
prepare() {
  install_missing "$build_needs" "$@"
  [ -f "$build_dir/build.ninja" ] || meson setup "$build_dir" "$source_dir"
}
