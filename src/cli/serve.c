// serve: a dedicated server, with its socket, its state folder and its log.
#include "base/version.h"
#include "commands.h"
#include "online/state_folder.h"
#include "online/udp_transport.h"
#include "os/clock.h"
#include "os/folder.h"
#include "os/program.h"
#include "os/system.h"

enum {
    WAIT_MS = 5,
    GATHER_MS = 1, // waking for each datagram would cost more than the matches do
    CENSUS_EVERY_MS = 10 * 60 * 1000,
    MAX_DISK_MB = 1000000,
};

typedef struct {
    FILE *log;
    StateFolder *folder;
    UdpTransport udp;
} Surroundings;

static void log_line(void *context, const Message *line) {
    const Surroundings *around = context;
    const OsDate date = os_local_date(os_wall_seconds());
    (void)fprintf(around->log, "%04d-%02d-%02d %02d:%02d:%02d %s\n", date.year, date.month,
                  date.day, date.hour, date.minute, date.second, line->text);
    (void)fflush(around->log);
}

static bool write_file(void *context, uint16_t room, int32_t file, JournalWrite write,
                       const uint8_t *bytes, size_t size, Error *error) {
    const Surroundings *around = context;
    return state_folder_write(around->folder, room, file, write, bytes, size, error);
}

static int64_t read_date(void *context) {
    (void)context;
    return os_wall_seconds();
}

static int64_t read_stopwatch(void *context) {
    (void)context;
    return os_clock_us();
}

static void log_census(Surroundings *around, const Dedicated *server, const char *news) {
    const DedicatedCensus census = dedicated_census(server);
    const Message line =
        message_of("server: %s Rooms: %d. Members: %d. Matches: %d. Disk: %d KB.", news,
                   census.rooms, census.programs, census.matches, (int)(census.disk_bytes / 1024));
    log_line(around, &line);
}

static void run(Surroundings *around, Dedicated *server) {
    int64_t next_census_us = os_clock_us() + ms_to_us(CENSUS_EVERY_MS);
    while (!os_stop_requested()) {
        const NetTime time = {.now_us = os_clock_us()};
        if (!dedicated_update(server, time.now_us)) {
            os_sleep_ms(GATHER_MS);
            udp_transport_wait(&around->udp, WAIT_MS);
        }
        if (take_turn(&time, &next_census_us, CENSUS_EVERY_MS)) {
            log_census(around, server, "Running.");
        }
    }
    dedicated_close(server);
    log_census(around, server, "Stopped.");
}

static bool serve(Surroundings *around, const DedicatedOptions *options, const char *state,
                  Error *error) {
    const DedicatedServices services = {.transport = &around->udp.transport,
                                        .context = around,
                                        .write = write_file,
                                        .log = log_line,
                                        .date = read_date,
                                        .stopwatch_us = read_stopwatch};
    Dedicated *server = keys_start() ? dedicated_create(options, &services, os_clock_us()) : NULL;
    if (server == NULL) {
        return error_set(error, "the system is out of memory or of random numbers");
    }
    const bool restored = state_folder_restore(around->folder, server, &services, error);
    if (restored) {
        log_census(around, server,
                   message_of("Glyph Royale %s is serving on UDP port %u, with its state in %s.",
                              GAME_VERSION, udp_port(around->udp.socket), state)
                       .text);
        run(around, server);
    }
    dedicated_destroy(server);
    return restored;
}

// Named by the port, so that two servers need no flag to keep apart.
static bool find_state(const Cli *cli, const char *given, int32_t port, OsPath *path,
                       Error *error) {
    if (given != NULL) {
        return os_path_format(path, error, "%s", given);
    }
    return (cli->profile != NULL || os_folder_of_profile(path, error)) &&
           os_path_format(path, error, "%s/server-%d",
                          cli->profile != NULL ? cli->profile : path->text, (int)port);
}

static bool read_public_address(const char *text, uint32_t *ip) {
    TypedAddress typed = {0};
    const bool valid =
        text == NULL || (address_parse(text, 0, &typed, NULL) &&
                         ip_is_one_machine(typed.address.ip) && typed.address.port == 0);
    *ip = typed.address.ip;
    return valid;
}

CliStatus cli_serve(Cli *cli) {
    DedicatedOptions options = {.rooms = DEFAULT_ROOMS,
                                .rooms_per_address = DEFAULT_ROOMS_PER_ADDRESS,
                                .disk_mb = DEFAULT_DISK_MB,
                                .seat_commands = DEFAULT_SEAT_COMMANDS};
    int32_t port = DEFAULT_PORT;
    const char *state = NULL;
    const char *public_address = NULL;
    const Option table[] = {
        {"--port", "N", "the UDP port (9050)", .number = &port, .min = 1, .max = UINT16_MAX},
        {"--state", "DIR", "keep the rooms here (server-PORT in the profile)", .text = &state},
        {"--rooms", "N", "the most rooms (320)", .number = &options.rooms, .min = 1,
         .max = MAX_ROOMS},
        {"--rooms-per-address", "N", "the most that one address may have (8)",
         .number = &options.rooms_per_address, .min = 1, .max = MAX_ROOMS},
        {"--disk", "MB", "the most that the state may take (1024)", .number = &options.disk_mb,
         .min = 1, .max = MAX_DISK_MB},
        {"--public-address", "IP", "for invites, in place of the one that a room's owner used",
         .text = &public_address},
    };
    if (!cli_parse(cli, table, COUNT_OF(table))) {
        return cli->status;
    }
    if (!read_public_address(public_address, &options.public_ip)) {
        return cli_usage(cli, "--public-address takes four numbers such as 203.0.113.7, not '%s'",
                         public_address);
    }
    os_catch_stop_requests();
    os_map_large_blocks();
    if (!cli_load(cli)) {
        return cli->status;
    }
    options.rules = &cli->content->rules;
    options.pack = content_pack(cli->content);
    Surroundings around = {.log = cli->out};
    OsPath path;
    Error error;
    if (udp_transport_open(&around.udp, (uint16_t)port, DISCOVER_OFF, &error) &&
        find_state(cli, state, port, &path, &error)) {
        around.udp.serves = true;
        around.folder = state_folder_open(path.text, &error);
    }
    if (around.folder == NULL || !serve(&around, &options, path.text, &error)) {
        cli_fail(cli, "%s", error.message);
    }
    state_folder_close(around.folder);
    udp_transport_close(&around.udp);
    return cli->status;
}
