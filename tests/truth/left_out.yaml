# Why a catalogued program has no command in commands.txt.
Nothing that it does is harmless: >
  killall pkill skill renice
Needs a daemon, an account or a host that the test does not have: >
  docker kubectl aws gcloud gsutil bq terraform
