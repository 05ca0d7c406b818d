telemetry:
  enabled: false

# The dialog that asks new users to sign up.
nux:
  enabled: false

# The default of 5 seconds would stand between every new file and its rows.
run_coordinator:
  module: dagster
  class: QueuedRunCoordinator
  config:
    dequeue_interval_seconds: 1

# The sensor ticks every second, and nearly always has nothing to do.
retention:
  sensor:
    purge_after_days:
      skipped: 1
      failure: 7
