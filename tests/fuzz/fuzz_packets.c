// Datagrams into a live host, guest and spectator. A fuzzer cannot guess a tag, so most steps act
// as a member or a host that has gone bad, and seal what they send.
//
// The first byte chooses how far the game has come, and the second the rules and the mode. Each
// step is then: how, route, size, bytes.
#include <stdlib.h>
#include <string.h>

#include "fuzz/fixed_random.h"
#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "net/browser.h"
#include "net/rogue.h"

enum {
    MACHINES = 3,
    MAX_STEPS = 48,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const int32_t head_starts_ms[] = {40, 300, 100, 150, 700, 1500};
    ByteReader input = reader_over(data, size);
    const int32_t start = read_u8(&input) % COUNT_OF(head_starts_ms);
    fixed_random_start();
    Lan *lan = lan_create(1, (LinkShape){0});
    lan->content = small_content();
    for (int32_t role = 0; role < MACHINES; role++) {
        lan_add(lan, (MachineOptions){(Role)role, .skip_lobby = start > 1, .tick_limit = 35});
    }
    lan_run(lan, head_starts_ms[start]);
    for (int32_t i = 0; i < MAX_STEPS && reader_left(&input) > 0 && !input.failed; i++) {
        const int32_t how = read_u8(&input) % 4;
        const int32_t route = read_u8(&input);
        const size_t count = read_u8(&input);
        const uint8_t *bytes = read_bytes(&input, count);
        Machine *visitor = lan->machines[1 + route / 2 % 2];
        Machine *from = route % 2 == 0 ? visitor : lan->host;
        Machine *to = route % 2 == 0 ? lan->host : visitor;
        Packet packet;
        write_bytes(packet_start(&packet), bytes != NULL ? bytes : data, bytes != NULL ? count : 0);
        if (how == 0) {
            rogue_inject(to, from->address, packet.bytes, packet.writer.size);
        } else if (how == 1 && packet.writer.size > 0) {
            rogue_post(from, to, &packet);
        } else if (how == 2) {
            rogue_send_payload(from, to, &packet);
        }
        lan_run(lan, 20);
    }
    lan_run(lan, 300);
    for (int32_t i = 0; i < MACHINES; i++) {
        const RoomView *view = machine_view(lan->machines[i]);
        if ((view->stage == ROOM_CLOSED) != (view->failure != NET_NO_FAILURE)) {
            abort();
        }
    }
    lan_destroy(lan);
    return 0;
}
