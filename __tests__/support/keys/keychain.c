/* The symbols of Core Foundation and Security.framework that machseal uses. The keychain is FOLDER,
 * with 0.cer, 0.key, 1.cer and so on; a file named "error" there holds a status for signing to fail
 * with. It aborts on a misused reference, and keeps the count of live ones in "live". */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum Kind { FREED, CONSTANT, ARRAY, DATA, QUERY, ERROR, IDENTITY, CERTIFICATE, KEY };
typedef struct Object {
  enum Kind kind;
  long number;
  const char *bytes;
  struct Object *items[8];
} *Ref;

#define CONSTANT_NAMED(name, text) const Ref name = &(struct Object){CONSTANT, 0, text};
#define ALGORITHMS(bits) \
  CONSTANT_NAMED(kSecKeyAlgorithmRSASignatureDigestPKCS1v15SHA##bits, "Rsha" #bits) \
  CONSTANT_NAMED(kSecKeyAlgorithmECDSASignatureDigestX962SHA##bits, "Esha" #bits)
ALGORITHMS(1) ALGORITHMS(256) ALGORITHMS(384) ALGORITHMS(512)
CONSTANT_NAMED(kSecClass, "class") CONSTANT_NAMED(kSecClassIdentity, "idnt")
CONSTANT_NAMED(kSecMatchLimit, "m_Limit") CONSTANT_NAMED(kSecMatchLimitAll, "m_LimitAll")
CONSTANT_NAMED(kSecReturnRef, "r_Ref") CONSTANT_NAMED(kCFBooleanTrue, "true")
const long kCFTypeDictionaryKeyCallBacks[6], kCFTypeDictionaryValueCallBacks[5];

static FILE *stored(long number, const char *extension) {
  char path[4096];
  snprintf(path, sizeof path, FOLDER "/%ld.%s", number, extension);
  return fopen(path, "rb");
}

static void count(int change) {
  static int live;
  FILE *file = fopen(FOLDER "/live", "w");
  fprintf(file, "%d", live += change);
  fclose(file);
}

static Ref make(enum Kind kind, long number) {
  Ref made = calloc(1, sizeof *made);
  *made = (struct Object){kind, number};
  count(1);
  return made;
}

static Ref as(enum Kind kind, Ref object) {
  assert(object && object->kind == kind);
  return object;
}

void CFRelease(Ref object) {
  assert(object && object->kind > CONSTANT);
  for (long index = 0; object->kind == ARRAY && index < object->number; index++) CFRelease(object->items[index]);
  object->kind = FREED;
  count(-1);
}

Ref CFDataCreate(void *allocator, const void *bytes, long length) {
  Ref data = make(DATA, length);
  data->bytes = memcpy(malloc(length), bytes, length);
  return data;
}

static Ref dataIn(FILE *file) {
  char bytes[8192];
  return CFDataCreate(0, bytes, fread(bytes, 1, sizeof bytes, file));
}

long CFDataGetLength(Ref data) { return as(DATA, data)->number; }
const char *CFDataGetBytePtr(Ref data) { return as(DATA, data)->bytes; }
long CFArrayGetCount(Ref array) { return as(ARRAY, array)->number; }
Ref CFArrayGetValueAtIndex(Ref array, long index) { return as(ARRAY, array)->items[index]; }
long CFErrorGetCode(Ref error) { return as(ERROR, error)->number; }

Ref CFDictionaryCreate(void *allocator, Ref *keys, Ref *values, long size, const void *forKeys, const void *forValues) {
  assert(forKeys == kCFTypeDictionaryKeyCallBacks && forValues == kCFTypeDictionaryValueCallBacks);
  long understood = 0;
  for (long index = 0; index < size; index++) {
    Ref key = keys[index], value = values[index];
    understood += (key == kSecClass && value == kSecClassIdentity) ||
                  (key == kSecMatchLimit && value == kSecMatchLimitAll) ||
                  (key == kSecReturnRef && value == kCFBooleanTrue);
  }
  return make(QUERY, understood);
}

int SecItemCopyMatching(Ref query, Ref *result) {
  if (as(QUERY, query)->number != 3) return -50;
  long size = 0;
  for (FILE *file; (file = stored(size, "cer")); size++) fclose(file);
  if (size == 0) return -25300;
  *result = make(ARRAY, size);
  while (size--) (*result)->items[size] = make(IDENTITY, size);
  return 0;
}

int SecIdentityCopyCertificate(Ref identity, Ref *result) {
  *result = make(CERTIFICATE, as(IDENTITY, identity)->number);
  return 0;
}

int SecIdentityCopyPrivateKey(Ref identity, Ref *result) {
  *result = make(KEY, as(IDENTITY, identity)->number);
  return 0;
}

Ref SecCertificateCopyData(Ref certificate) {
  FILE *file = stored(as(CERTIFICATE, certificate)->number, "cer");
  Ref data = dataIn(file);
  fclose(file);
  return data;
}

/* Like some smart cards, it has no SHA-512. */
unsigned char SecKeyIsAlgorithmSupported(Ref key, long operation, Ref algorithm) {
  return as(KEY, key) && operation == 0 && !strstr(as(CONSTANT, algorithm)->bytes, "512");
}

Ref SecKeyCreateSignature(Ref key, Ref algorithm, Ref digest, Ref *error) {
  long status;
  FILE *file = fopen(FOLDER "/error", "r");
  if (file && fscanf(file, "%ld", &status) == 1) {
    fclose(file);
    *error = make(ERROR, status);
    return 0;
  }
  file = fopen(FOLDER "/digest", "wb");
  fwrite(CFDataGetBytePtr(digest), 1, CFDataGetLength(digest), file);
  fclose(file);
  const char *name = as(CONSTANT, algorithm)->bytes;
  char command[8192];
  snprintf(command, sizeof command, "cd '" FOLDER "' && " OPENSSL " pkeyutl -sign -in digest -inkey %ld.key -pkeyopt digest:%s %s",
           as(KEY, key)->number, name + 1, *name == 'R' ? "-pkeyopt rsa_padding_mode:pkcs1" : "");
  file = popen(command, "r");
  Ref signature = dataIn(file);
  pclose(file);
  return signature;
}
