// Loads a dedicated server that it starts itself, over loopback, and says what that cost the
// server. Linux only. Each player is a whole client with a socket and an address of its own.
//
//     server_load CLI STATE_DIR [--matches 300] [--seconds 240]    that many at once, played out
//     server_load CLI STATE_DIR --total 10000                      that many short ones in all
#define _GNU_SOURCE // NOLINT: for sched_setaffinity
#include <arpa/inet.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/json.h"
#include "base/options.h"
#include "base/rng.h"
#include "content/content.h"
#include "net/dedicated.h"
#include "net/room_client.h"
#include "os/clock.h"

enum {
    MOST_MATCHES = 1000,
    FRAME_US = 16667,
    SLICES = 8, // of a frame, so that players do not all send at once
    TRY_EVERY_TICKS = 20,
    SHORT_TICKS = 60,
    MOST_CALLING = 32, // pairs on their way into a match
    GIVE_UP_SECONDS = 60,
    HEADER_BYTES = 28, // of IPv4 and UDP
    ROOM_MARK = 0x40,  // as in online/udp_transport.h
    SAMPLES = 10,
    GROWTH_KB = 1024, // less is the allocator's noise
};

typedef struct Load Load;

typedef struct {
    Load *load;
    int socket;
    bool has_mail;
    Transport transport;
    RoomClient *client;
    Match *match;
    Ticks played_at;
    Ticks counted_ticks;
    int32_t counted_stall_ms;
} Player;

// Two who play one match in a room of their own, and then make way for two others.
typedef struct {
    DeskClient *desk;
    Player players[SIDE_COUNT];
    bool live, playing;
    int64_t since_us;
} Pair;

typedef struct {
    int64_t ticks, stalled_ms;
    int64_t bytes_in, bytes_out, packets_in, packets_out; // as the server sees them
} Tally;

struct Load {
    int32_t at_once, seconds, total, port;
    const Content *content;
    pid_t server;
    int poll;
    Rng rng;
    uint32_t next_ip;
    Pair pairs[MOST_MATCHES];
    int32_t to_begin, finished, playing, calling;
    Tally tally;
};

static Load the_load;

static _Noreturn void stop(const char *why) {
    (void)fprintf(stderr, "server_load: %s\n", why);
    exit(1); // and the server is sent SIGTERM
}

static void need(bool done, const char *what) {
    if (!done) {
        stop(message_of("cannot %s", what).text);
    }
}

static void send_datagram(void *context, NetAddress to, const uint8_t *bytes, size_t size) {
    const Player *player = context;
    uint8_t datagram[NET_MAX_PACKET + 3];
    ByteWriter writer = writer_over(datagram, sizeof datagram);
    if (net_address_room(to) != 0) {
        write_u8(&writer, ROOM_MARK);
        write_u16(&writer, net_address_room(to));
    }
    write_bytes(&writer, bytes, size);
    send(player->socket, datagram, writer.size, 0);
    player->load->tally.bytes_in += (int64_t)writer.size + HEADER_BYTES;
    player->load->tally.packets_in++;
}

static NetAddress server_address(const Load *load) {
    return (NetAddress){IP_LOOPBACK, (uint16_t)load->port};
}

static bool receive_datagram(void *context, NetDatagram *datagram) {
    static uint8_t bytes[NET_MAX_PACKET + 3];
    Player *player = context;
    const ssize_t size = player->has_mail ? recv(player->socket, bytes, sizeof bytes, 0) : -1;
    player->has_mail = size > 0;
    if (!player->has_mail) {
        return false;
    }
    ByteReader reader = reader_over(bytes, (size_t)size);
    const uint16_t room = read_u8(&reader) == ROOM_MARK ? read_u16(&reader) : 0;
    const size_t skipped = room != 0 ? reader.offset : 0;
    *datagram = (NetDatagram){net_address_in_room(server_address(player->load), room),
                              bytes + skipped, (size_t)size - skipped, FRAME_US / 2};
    player->load->tally.bytes_out += size + HEADER_BYTES;
    player->load->tally.packets_out++;
    return true;
}

static void open_player(Load *load, Player *player) {
    const struct sockaddr_in own = {.sin_family = AF_INET,
                                    .sin_addr.s_addr = htonl(++load->next_ip)};
    const struct sockaddr_in server = {.sin_family = AF_INET,
                                       .sin_port = htons((uint16_t)load->port),
                                       .sin_addr.s_addr = htonl(IP_LOOPBACK)};
    *player = (Player){
        .load = load,
        .socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0),
        .transport = {.context = player, .send = send_datagram, .receive = receive_datagram}};
    struct epoll_event wanted = {.events = EPOLLIN | EPOLLET, .data.ptr = player};
    need(player->socket >= 0 &&
             bind(player->socket, (const struct sockaddr *)&own, sizeof own) == 0 &&
             connect(player->socket, (const struct sockaddr *)&server, sizeof server) == 0 &&
             epoll_ctl(load->poll, EPOLL_CTL_ADD, player->socket, &wanted) == 0,
         "open a socket on loopback");
}

static Match *open_match(void *context, const uint8_t *header, size_t size, SeatSet seats,
                         const char *note, Error *error) {
    (void)note;
    Player *player = context;
    match_destroy(player->match);
    player->match = match_open(header, size, error);
    if (player->match != NULL) {
        match_seat_person(player->match, seats_first(seats), "", NULL);
    }
    return player->match;
}

static void enter(Player *player, const char *name, const RoomPass *pass, int64_t now_us) {
    const Load *load = player->load;
    const MemberServices services = {.transport = &player->transport,
                                     .lender = {player, open_match},
                                     .rules = &load->content->rules,
                                     .auto_ready = true,
                                     .tick_limit = load->total > 0 ? SHORT_TICKS : 0};
    player->client = room_client_create(&services, &(RoomPerson){.name = name}, 1, now_us);
    need(player->client != NULL, "make a client");
    room_client_connect(player->client, pass, NULL, now_us);
}

static void begin_pair(Load *load, Pair *pair, int64_t now_us) {
    const Rules *rules = &load->content->rules;
    const DeskOrder order = {
        .kind = ORDER_OPEN,
        .room = {.rules = rules, .arena = rules->modes[0].arenas[0], .delay = NET_DELAY_FROM_PING}};
    *pair = (Pair){.live = true, .since_us = now_us};
    open_player(load, &pair->players[0]);
    open_player(load, &pair->players[1]);
    pair->desk = desk_client_create(&pair->players[0].transport, &order, NULL);
    need(pair->desk != NULL, "make a client");
    desk_client_connect(pair->desk, server_address(load), now_us);
    load->to_begin--;
    load->calling++;
}

static void follow_desk(Pair *pair, int64_t now_us) {
    desk_client_update(pair->desk, now_us);
    const DeskView *view = desk_client_view(pair->desk);
    if (view->stage == DESK_FAILED) {
        stop(view->reason.text);
    }
    if (view->stage == DESK_SERVED) {
        RoomPass pass = desk_client_pass(pair->desk);
        enter(&pair->players[0], "Ada", &pass, now_us);
        pass.seed = secret_key_random();
        enter(&pair->players[1], "Bo", &pass, now_us);
        desk_client_destroy(pair->desk);
        pair->desk = NULL;
    }
}

// A random card on a random cell of its own half, whenever it can pay.
static void try_a_card(Player *player, int32_t seat) {
    Rng *rng = &player->load->rng;
    const SimState *state = match_state(player->match);
    const Arena *arena = &match_rules(player->match)->arenas[state->arena];
    const int32_t slot = rng_below(rng, match_mode(player->match)->hand_size);
    Cell cell = {.x = rng_below(rng, arena->width)};
    cell.y = rng_between(rng, arena->height / 2, arena->height - 1);
    cell = arena_cell_for(arena, seat_side(seat), cell);
    match_submit(player->match,
                 &(Command){COMMAND_PLAY, seat, .play = {state->seats[seat].order[slot], cell}});
    player->played_at = state->tick;
}

static RoomStage run_frame(Player *player, int64_t now_us) {
    room_client_update(player->client, now_us);
    const RoomView *view = room_client_view(player->client);
    if (view->stage == ROOM_CLOSED) {
        stop(view->reason.text);
    }
    if (view->match_count > 0) {
        const Ticks tick = match_state(player->match)->tick;
        player->load->tally.ticks += tick - player->counted_ticks;
        player->load->tally.stalled_ms += view->table.stalled_ms - player->counted_stall_ms;
        player->counted_ticks = tick;
        player->counted_stall_ms = view->table.stalled_ms;
        if (view->stage == ROOM_PLAYING && tick >= player->played_at + TRY_EVERY_TICKS) {
            try_a_card(player, seats_first(view->table.seats));
        }
    }
    return view->stage == ROOM_FINISHED && !room_client_is_settled(player->client) ? ROOM_PLAYING
                                                                                   : view->stage;
}

static void end_pair(Load *load, Pair *pair) {
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        Player *player = &pair->players[i];
        const TableOutcome outcome = room_client_view(player->client)->table.outcome;
        need(outcome == (load->total > 0 ? OUTCOME_STOPPED : OUTCOME_PLAYED) &&
                 match_state(player->match)->ending != ENDING_FORFEIT,
             "finish a match in step");
        room_client_leave(player->client, false);
        room_client_destroy(player->client);
        match_destroy(player->match);
        close(player->socket);
    }
    pair->live = false;
    load->playing--;
    load->finished++;
}

static void update_pair(Load *load, Pair *pair) {
    const int64_t now_us = os_clock_us();
    if (!pair->live) {
        if (load->calling < MOST_CALLING && load->to_begin > 0) {
            begin_pair(load, pair, now_us);
        }
        return;
    }
    need(now_us - pair->since_us <
             (int64_t)GIVE_UP_SECONDS * (pair->playing ? 10 : 1) * US_PER_SECOND,
         "get a match to its end");
    if (pair->desk != NULL) {
        follow_desk(pair, now_us);
        return;
    }
    const RoomStage first = run_frame(&pair->players[0], now_us);
    const RoomStage second = run_frame(&pair->players[1], now_us);
    if (!pair->playing && first >= ROOM_PLAYING) {
        pair->playing = true;
        load->playing++;
        load->calling--;
    }
    if (first == ROOM_FINISHED && second == ROOM_FINISHED) {
        end_pair(load, pair);
    }
}

static void run_one_frame(Load *load) {
    static struct epoll_event events[SIDE_COUNT * MOST_MATCHES];
    const int64_t start_us = os_clock_us();
    for (int32_t slice = 0; slice < SLICES; slice++) {
        const int count = epoll_wait(load->poll, events, COUNT_OF(events), 0);
        for (int i = 0; i < count; i++) {
            ((Player *)events[i].data.ptr)->has_mail = true;
        }
        for (int32_t i = slice; i < load->at_once; i += SLICES) {
            update_pair(load, &load->pairs[i]);
        }
        const int64_t left_us = start_us + (slice + 1) * FRAME_US / SLICES - os_clock_us();
        if (left_us > 0) {
            usleep((useconds_t)left_us);
        }
    }
}

// In KB, of a line such as "VmRSS:".
static int64_t server_memory(const Load *load, const char *name) {
    char text[4096] = {0};
    const int file = open(message_of("/proc/%d/status", (int)load->server).text, O_RDONLY);
    need(file >= 0 && read(file, text, sizeof text - 1) > 0 && strstr(text, name) != NULL,
         "find the server");
    close(file);
    return strtoll(strstr(text, name) + strlen(name), NULL, 10);
}

static int64_t server_cpu_us(const Load *load) {
    clockid_t clock = 0;
    struct timespec used = {0};
    need(clock_getcpuclockid(load->server, &clock) == 0 && clock_gettime(clock, &used) == 0,
         "find the server");
    return (int64_t)used.tv_sec * US_PER_SECOND + used.tv_nsec / 1000;
}

static bool measure_at_once(Load *load, Json *json) {
    load->to_begin = INT32_MAX;
    while (load->playing < load->at_once - load->at_once / 100) {
        run_one_frame(load);
    }
    load->tally = (Tally){0};
    const int64_t start_us = os_clock_us();
    const int64_t start_cpu_us = server_cpu_us(load);
    while (os_clock_us() - start_us < (int64_t)load->seconds * US_PER_SECOND) {
        run_one_frame(load);
    }
    const Tally *tally = &load->tally;
    const int64_t ms = (os_clock_us() - start_us) / US_PER_MS;
    const int64_t played_ms = max_i64(tally->ticks * 1000 / TICKS_PER_SECOND, 1);
    const int64_t stalled = tally->stalled_ms * 100000 / (played_ms + tally->stalled_ms);
    const int64_t peak_kb = server_memory(load, "VmHWM:");
    json_decimal(json, "mean_matches", (played_ms + tally->stalled_ms) * 10 / SIDE_COUNT / ms, 1);
    json_int(json, "finished", load->finished);
    json_decimal(json, "stalled_percent", stalled, 3);
    json_decimal(json, "cpu_percent", (server_cpu_us(load) - start_cpu_us) / ms, 1);
    json_int(json, "peak_mb", peak_kb / 1024);
    json_int(json, "packets_in_per_second", tally->packets_in * 1000 / ms);
    json_int(json, "packets_out_per_second", tally->packets_out * 1000 / ms);
    json_int(json, "bytes_in_per_second", tally->bytes_in * 1000 / ms);
    json_int(json, "bytes_out_per_second", tally->bytes_out * 1000 / ms);
    return stalled < 500 && peak_kb < INT64_C(512) * 1024;
}

// Memory is read after each tenth of the matches, when none is under way.
static bool measure_growth(Load *load, Json *json) {
    int64_t resident_kb[SAMPLES];
    json_begin_list(json, "resident_kb");
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t goal = load->total * (i + 1) / SAMPLES;
        load->to_begin = goal - load->finished;
        while (load->finished < goal) {
            run_one_frame(load);
        }
        os_sleep_ms(1000);
        resident_kb[i] = server_memory(load, "VmRSS:");
        json_int(json, NULL, resident_kb[i]);
    }
    json_end_list(json);
    json_int(json, "finished", load->finished);
    return resident_kb[SAMPLES - 1] < resident_kb[0] + GROWTH_KB;
}

// The server gets the first core that this program may use, and the players get the others.
static void start_server(Load *load, const char *program, const char *state) {
    // A room whose goodbyes were lost holds its place for half a minute.
    const int32_t rooms = load->total > 0 ? DEFAULT_ROOMS : load->at_once * 4 / 3 + 2;
    cpu_set_t others;
    cpu_set_t first;
    need(sched_getaffinity(0, sizeof others, &others) == 0, "find the cores");
    size_t core = 0;
    while (!CPU_ISSET(core, &others)) {
        core++;
    }
    CPU_ZERO(&first);
    CPU_SET(core, &first);
    CPU_CLR(core, &others);
    load->server = fork();
    need(load->server >= 0, "start the server");
    if (load->server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        sched_setaffinity(0, sizeof first, &first);
        dup2(open(message_of("%s.log", state).text, O_WRONLY | O_CREAT | O_TRUNC, 0600), 1);
        execl(program, program, "serve", "--port", message_of("%d", load->port).text, "--state",
              state, "--rooms", message_of("%d", rooms).text, (char *)NULL);
        _exit(1);
    }
    sched_setaffinity(0, sizeof others, &others);
    os_sleep_ms(500);
    need(waitpid(load->server, NULL, WNOHANG) == 0, "start the server");
}

int main(int argc, char **argv) {
    Load *load = &the_load;
    *load = (Load){.at_once = 300, .seconds = 240, .port = 29050, .next_ip = IP_LOOPBACK};
    const Option options[] = {
        {"--matches", "N", "at once", .number = &load->at_once, .min = 1, .max = MOST_MATCHES},
        {"--seconds", "N", "", .number = &load->seconds, .min = 1, .max = 3600},
        {"--total", "N", "", .number = &load->total, .min = SAMPLES, .max = 100000},
        {"--port", "N", "", .number = &load->port, .min = 1, .max = UINT16_MAX},
    };
    Operands operands = {0};
    Error error = {"usage: server_load CLI STATE_DIR [--matches N] [--seconds N | --total N]"};
    if (!options_parse(options, COUNT_OF(options), argv + 1, argc - 1, &operands, &error) ||
        operands.count != 2) {
        stop(error.message);
    }
    start_server(load, operands.items[0], operands.items[1]);
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    Faults faults = {0};
    load->content = content_load((DataSource){0}, &faults);
    load->poll = epoll_create1(0);
    load->rng = rng_seeded(1);
    need(load->content != NULL && load->poll >= 0 && keys_start(), "start");
    Json json = {0};
    json_begin_object(&json, NULL);
    const bool holds = load->total > 0 ? measure_growth(load, &json) : measure_at_once(load, &json);
    int status = 1;
    kill(load->server, SIGTERM);
    need(waitpid(load->server, &status, 0) > 0 && status == 0, "stop the server cleanly");
    json_bool(&json, "holds", holds);
    json_end_object(&json);
    json_print(&json, stdout);
    return holds ? 0 : 1;
}
