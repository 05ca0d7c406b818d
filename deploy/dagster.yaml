# A production Dagster instance. Copy it into DAGSTER_HOME; docs/deployment.md has the rest.

telemetry:
  enabled: false

storage:
  postgres:
    postgres_url:
      # postgresql+psycopg2://USER:PASSWORD@HOST/DATABASE. SQLAlchemy 2.1 defaults to another driver.
      env: DAGSTER_POSTGRES_URL

# For Google Cloud Storage: module dagster_gcp.gcs.compute_log_manager, class GCSComputeLogManager.
compute_logs:
  module: dagster_aws.s3.compute_log_manager
  class: S3ComputeLogManager
  config:
    bucket:
      env: DAGSTER_LOGS_BUCKET
    prefix: dagster-logs
    skip_empty_files: true
    upload_interval: 30

run_coordinator:
  module: dagster
  class: QueuedRunCoordinator
  config:
    dequeue_interval_seconds: 1
    # Each run may use every core, and runs take turns at a stage, so more would only wait.
    max_concurrent_runs: 4

# Fails a run whose process never starts.
run_monitoring:
  enabled: true

# The sensor ticks every few seconds, and nearly always has nothing to do.
retention:
  sensor:
    purge_after_days:
      skipped: 1
      failure: 30
      success: 90
