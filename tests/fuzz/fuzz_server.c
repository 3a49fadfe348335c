// What a dedicated server reads besides packets and journals: the room's number before a datagram,
// and the names in its state folder. The socket is this file's, and the folder a temporary one.
//
// Must reach: dedicated_restore
#include <stdio.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "online/state_folder.h"
#include "online/udp_transport.h"
#include "os/folder.h"
#include "support/scratch.h"

enum {
    LONGEST_NAME = 40,
    MOST_FILES = 4,
};

struct UdpSocket {
    Datagram waiting;
};

UdpSocket *udp_open(uint16_t port, Error *error) {
    (void)port;
    (void)error;
    return calloc(1, sizeof(UdpSocket));
}

void udp_close(UdpSocket *socket) {
    free(socket);
}

bool udp_receive(UdpSocket *socket, Datagram *datagram) {
    *datagram = socket->waiting;
    return true;
}

// An answer has the same prefix, so the datagram must come back as it was.
void udp_send(UdpSocket *socket, Address to, const uint8_t *bytes, size_t size) {
    REQUIRE(addresses_equal(to, socket->waiting.from) && size == socket->waiting.size &&
            memcmp(bytes, socket->waiting.bytes, size) == 0);
}

void udp_wait(UdpSocket *socket, int32_t milliseconds) {
    (void)socket;
    (void)milliseconds;
}

static void echo_datagram(const uint8_t *data, size_t size) {
    UdpTransport udp;
    REQUIRE(udp_transport_open(&udp, 0, DISCOVER_OFF, NULL));
    udp.serves = true;
    udp.socket->waiting = (Datagram){{IP_LOOPBACK, 1}, data, min_size(size, UDP_MAX_DATAGRAM)};
    NetDatagram datagram;
    REQUIRE(udp.transport.receive(&udp, &datagram));
    udp.transport.send(&udp, datagram.from, datagram.bytes, datagram.size);
    udp_transport_close(&udp);
}

static bool write_nothing(void *context, uint16_t room, int32_t file, JournalWrite write,
                          const uint8_t *bytes, size_t size, Error *error) {
    (void)context;
    (void)bytes;
    (void)error;
    REQUIRE(room > 0 && room <= MAX_INVITE_ROOM && file < DEDICATED_FILES);
    return write == JOURNAL_REMOVE && size == 0;
}

static void check_line(void *context, const Message *line) {
    (void)context;
    require_clean_line(line->text);
}

static int64_t no_time(void *context) {
    (void)context;
    return 0;
}

// scratch_remove would start a process for each input.
static void remove_folder(const char *root) {
    OsListing listing;
    REQUIRE(os_folder_list(root, MOST_FILES, &listing, NULL) == OS_OK);
    for (size_t i = 0; i < listing.count; i++) {
        OsPath path;
        REQUIRE(os_path_join(&path, root, listing.entries[i].name, NULL) && remove(path.text) == 0);
    }
    os_listing_free(&listing);
    REQUIRE(remove(root) == 0);
}

static void restore_from_name(const char *name) {
    const Transport transport = {0};
    const DedicatedServices services = {&transport, NULL,    write_nothing,
                                        check_line, no_time, no_time};
    const DedicatedOptions options = {.rules = &small_content()->rules, .rooms = 1};
    const Scratch scratch = scratch_create();
    const char *root = scratch.root.text;
    const OsPath path = scratch_path(&scratch, name);
    FILE *file = fopen(path.text, "w"); // some systems refuse some names
    REQUIRE(file == NULL || fclose(file) == 0);
    StateFolder *folder = state_folder_open(root, NULL);
    Dedicated *server = keys_start() ? dedicated_create(&options, &services, 0) : NULL;
    REQUIRE(server != NULL);
    REQUIRE(folder == NULL || state_folder_restore(folder, server, &services, NULL));
    REQUIRE(dedicated_census(server).rooms == 0);
    dedicated_destroy(server);
    state_folder_close(folder);
    (void)remove(path.text); // no listing has a hidden file
    remove_folder(root);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    echo_datagram(data, size);
    char name[LONGEST_NAME + 1] = "";
    memcpy(name, data, min_size(size, LONGEST_NAME));
    if (strpbrk(name, "/\\") == NULL && name[strspn(name, ".")] != '\0') {
        restore_from_name(name);
    }
    return 0;
}
