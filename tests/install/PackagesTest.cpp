#include "tests/support/Paths.h"
#include "tests/support/Scratch.h"

#include <QProcess>

#include <fmt/core.h>

using namespace weaver;

/// Runs resources/packages.sh against the real apt, on a made-up system where apt only says what it would do.
class PackagesTest : public QObject {
    Q_OBJECT

    struct Ran {
        int status = 0;
        std::string output;
    };

    static std::string stanza(std::string_view name, std::string_view more = {})
    {
        return fmt::format(
            "Package: {0}\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\n{1}\n", name,
            more);
    }

    static std::string installed(std::string_view name, std::string_view more = {})
    {
        return stanza(name, "Status: install ok installed\n" + std::string{more});
    }

    static std::string offered(std::string_view name) { return stanza(name, "Filename: a.deb\nSize: 1\n"); }

    std::string path(const QString& relative) const { return m_root.filePath(relative).toStdString(); }

    void write(const QString& relative, const std::string& text) const
    {
        std::filesystem::create_directories(std::filesystem::path{path(relative)}.parent_path());
        std::ofstream{path(relative)} << text;
    }

    Ran run(const std::string& command) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("APT_CONFIG", m_root.filePath("apt.conf"));
        environment.insert("DPKG_ADMINDIR", m_root.filePath("dpkg"));
        environment.insert("LC_ALL", "C");
        QProcess bash;
        bash.setProcessEnvironment(environment);
        bash.setProcessChannelMode(QProcess::MergedChannels);
        const std::string script = fmt::format(
            R"(set -euo pipefail; source "$0"; sudo() {{ echo "sudo was asked"; "$@"; }}
               all=("${{build_packages[@]}}" "${{test_packages[@]}}" "${{packaging_packages[@]}}"
                    "${{sanitizer_packages[@]}}" "${{ci_packages[@]}}" "${{web_packages[@]}}"
                    "${{browser_packages[@]}}"); {})",
            command);
        bash.start("bash", {"-c", script.c_str(), test::sourcePath("resources/packages.sh").c_str()});
        bash.waitForFinished(-1);
        return {bash.exitCode(), bash.readAll().toStdString()};
    }

    QTemporaryDir m_root;

private slots:
    /// A GNOME desktop, with an archive of all that the project asks for, and PulseAudio.
    void initTestCase()
    {
        write("dpkg/status", installed("gnome", "Depends: pipewire-audio\n") +
                                 installed("pipewire-audio", "Conflicts: pulseaudio\n") +
                                 installed("real", "Provides: first, second (= 1)\n") +
                                 stanza("purged", "Status: deinstall ok config-files\nProvides: third\n"));
        write("apt.conf", fmt::format(R"(Dir "{0}"; Dir::State::status "{0}/dpkg/status";
                                         APT::Get::Simulate "true"; APT::Sandbox::User "";)",
                                      path({})));
        write("etc/apt/sources.list", fmt::format("deb [trusted=yes] file:{} ./\n", path("archive")));
        for (const char* folder : {"etc/apt/apt.conf.d", "etc/apt/preferences.d", "var/lib/apt/lists/partial",
                                   "var/cache/apt/archives/partial"})
            std::filesystem::create_directories(path(folder));

        std::string archive = offered("pulseaudio");
        std::istringstream names{run(R"(printf '%s\n' "${all[@]}" | sort -u)").output};
        for (std::string name; names >> name;)
            archive += offered(name);
        write("archive/Packages", archive);
    }

    void allThatTheProjectAsksForInstallsBesideGnome()
    {
        const Ran ran = run(R"(install_packages "${all[@]}")");
        QVERIFY2(ran.status == 0, ran.output.c_str());
        QVERIFY_HAS(ran.output, "Inst qt6-base-dev");
        QVERIFY2(ran.output.find("Remv") == std::string::npos, ran.output.c_str());
    }

    void aPackageThatWouldRemoveOthersIsRefusedByName()
    {
        const Ran ran = run("install_packages cmake pulseaudio");
        QCOMPARE(ran.status, 1);
        QVERIFY_HAS(ran.output, "apt would have had to remove: gnome pipewire-audio");
        QVERIFY2(ran.output.find("Inst ") == std::string::npos, ran.output.c_str());
    }

    void nothingIsAskedWhenNothingIsMissing()
    {
        const Ran ran = run("install_packages gnome real first second");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.output, "");
    }

    /// Each of the system's lists is asked, and not only the last.
    void box2dsSourcesAreLookedForInEveryList()
    {
        const std::string other = "etc/apt/sources.list.d/other.list";
        write(other.c_str(), fmt::format("deb [trusted=yes] file:{} ./\n", path("elsewhere")));
        const Ran ran = run(fmt::format(
            R"(apt-get() {{ [[ $* != *--download-only* ]] || {{ cat sources/*; exit; }}; }}; unpack_box2d '{}')",
            path("build")));
        std::filesystem::remove(path(other.c_str()));
        for (const char* archive : {"archive", "elsewhere"})
            QVERIFY_HAS(ran.output, "deb-src [trusted=yes] file:" + path(archive));
    }

    void whatWasRemovedIsMissing()
    {
        QCOMPARE(run("missing_packages purged third real gnom g++").output, "purged\nthird\ngnom\ng++\n");
    }
};

QTEST_GUILESS_MAIN(PackagesTest)
#include "PackagesTest.moc"
