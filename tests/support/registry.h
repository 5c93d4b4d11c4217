#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace prdesk {

/// Makes a test class known under the name of its file.
struct TestRegistration
{
    TestRegistration(const char *file, QObject *(*make)()) noexcept;
};

} // namespace prdesk

#define PRDESK_TEST(Class)                                                                                             \
    static const prdesk::TestRegistration registrationOf##Class(                                                       \
        __FILE__, []() -> QObject * { return std::make_unique<Class>().release(); });

/// Fails the test with the error's message unless the Result holds a value.
#define VERIFY_OK(...)                                                                                                 \
    do {                                                                                                               \
        const auto &verified = (__VA_ARGS__);                                                                          \
        QVERIFY2(verified, verified ? "" : qPrintable(verified.error().message));                                      \
    } while (false)
