#!/bin/sh
# Start a Ray node that makes no calls of its own. The arguments are those of `ray start`.
set -eu

export RAY_USAGE_STATS_ENABLED=0
# A head node would still report, once, that its usage stats are off.
export RAY_USAGE_STATS_REPORT_URL=
# Without this file, it would also probe the metadata addresses of three clouds.
[ -e "$HOME/ray_bootstrap_config.yaml" ] || echo "{}" >"$HOME/ray_bootstrap_config.yaml"

exec ray start "$@"
