// What a connection finds inside a sealed packet: the clocks, the channel's framing and the change
// of address. Each step is: how, a number, size, bytes.
//
// Must reach: channel_read_ack channel_read_segments channel_write_segments send_path_packet
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "net/connection/seal.h"
#include "net/fixed_random.h"

enum {
    MAX_STEPS = 200,
    SIZE_STEP = 5,
};

typedef enum {
    RECEIVE,
    RECEIVE_PADDED, // with as many zeros as the number says, for large messages
    RECEIVE_FROM_ELSEWHERE,
    SKIP_COUNTERS,
    POST,
    FLUSH,
    FLUSH_LAST,
    LET_TIME_PASS,
} How;

typedef struct {
    Transport transport;
    Connection *connection;
    Seal other_end;
    NetTime time;
    size_t owed_elsewhere; // bytes that came from there, less those that went
} Fuzz;

static const NetAddress home = {1, 1};
static const NetAddress elsewhere = {2, 2};

static void check_packet(void *context, NetAddress to, const uint8_t *bytes, size_t size) {
    Fuzz *fuzz = context;
    uint8_t body[MAX_SEALED_BODY];
    const bool is_proven = net_addresses_equal(to, connection_path(fuzz->connection).address);
    const bool counts = !is_proven && net_addresses_equal(to, elsewhere);
    if (seal_open(&fuzz->other_end, bytes, size, body) != OPENED_NEWEST ||
        (counts && size > fuzz->owed_elsewhere)) {
        abort();
    }
    fuzz->owed_elsewhere -= counts ? size : 0;
}

static void pad(Packet *packet, size_t size) {
    while (packet->writer.size < size) {
        write_u8(&packet->writer, 0);
    }
}

static void receive(Fuzz *fuzz, const Packet *body, NetAddress from) {
    uint8_t packet[NET_MAX_PACKET];
    const size_t size = seal_close(&fuzz->other_end, &body->writer, packet);
    fuzz->owed_elsewhere += net_addresses_equal(from, elsewhere) ? size : 0;
    ByteReader bytes = {0};
    connection_receive(fuzz->connection, &fuzz->transport, &(NetDatagram){from, packet, size, 0},
                       &fuzz->time, &bytes);
    bool sound = reader_left(&bytes) <= body->writer.size;
    while (connection_take(fuzz->connection, &bytes)) {
        sound &= bytes.size > 0 && bytes.size <= MAX_MESSAGE;
    }
    if (!sound || connection_ping_ms(fuzz->connection) < NONE) {
        abort();
    }
}

static void run_step(Fuzz *fuzz, ByteReader *input) {
    const How how = (How)(read_u8(input) % (LET_TIME_PASS + 1));
    const size_t number = read_u8(input);
    Packet packet;
    packet_start(&packet);
    for (int32_t left = read_u8(input); left > 0 && reader_left(input) > 0; left--) {
        write_u8(&packet.writer, read_u8(input));
    }
    switch (how) {
    case RECEIVE_PADDED:
    case RECEIVE:
    case RECEIVE_FROM_ELSEWHERE:
        pad(&packet, how == RECEIVE_PADDED ? min_size(number * SIZE_STEP, MAX_SEALED_BODY) : 0);
        receive(fuzz, &packet, how == RECEIVE_FROM_ELSEWHERE ? elsewhere : home);
        break;
    case SKIP_COUNTERS:
        fuzz->other_end.sent += (uint64_t)(int64_t)((int32_t)number - 100);
        break;
    case POST:
        pad(&packet, min_size(number * SIZE_STEP + 1, MAX_MESSAGE));
        connection_post(fuzz->connection, &packet);
        break;
    case FLUSH:
        pad(&packet, min_size(number * SIZE_STEP, MAX_PAYLOAD));
        if (connection_is_due(fuzz->connection, (Urgency)(number % (URGENCY_NEWS + 1)),
                              &fuzz->time)) {
            connection_flush(fuzz->connection, (Payload){&packet, number % 3 == 0}, &fuzz->time);
        }
        break;
    case FLUSH_LAST:
        connection_flush_last(fuzz->connection, &fuzz->time);
        break;
    case LET_TIME_PASS:
        net_time_advance(&fuzz->time, fuzz->time.now_us + (int64_t)(number * number * 100));
        break;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fixed_random_start();
    const SecretKey in = secret_key_random();
    const SecretKey out = secret_key_random();
    Fuzz fuzz = {.transport = {.context = &fuzz, .send = check_packet},
                 .other_end = {.keys = {out, in}}};
    fuzz.connection =
        connection_create((NetPath){&fuzz.transport, home}, 0, &(SessionKeys){in, out}, 0);
    ByteReader input = reader_over(data, size);
    for (int32_t i = 0; i < MAX_STEPS && reader_left(&input) > 0 && !input.failed; i++) {
        run_step(&fuzz, &input);
    }
    connection_destroy(fuzz.connection);
    return 0;
}
