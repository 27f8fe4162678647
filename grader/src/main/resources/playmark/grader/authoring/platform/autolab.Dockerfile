# The image in which Tango runs Playmark. Build it on Tango's machine, from the autodriver folder of Tango's source:
#   docker build -t playmark -f Dockerfile /path/to/Tango/autodriver
FROM ubuntu:22.04 AS driver
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
COPY . /autodriver
RUN gcc -pthread -o /usr/bin/autodriver /autodriver/autodriver.c

FROM ubuntu:22.04
# The driver runs make, and ends a job's processes with pkill.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends openjdk-17-jdk-headless make procps \
    && rm -rf /var/lib/apt/lists/*
COPY --from=driver /usr/bin/autodriver /usr/bin/autodriver

# Tango starts the driver from /home as autolab, and the driver runs the job as autograde.
WORKDIR /home
RUN chmod ug+s /usr/bin/autodriver \
    && useradd autolab && useradd autograde \
    && install -d -o autolab -g autolab autolab output \
    && install -d -o autograde -g autograde autograde
