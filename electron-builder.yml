appId: org.citespan.workbench
productName: Citespan
icon: resources/icon.png
files:
  - out/**
  - '!out/types'
  - '!node_modules'
  - resources/**
  - LICENSE
npmRebuild: false
electronLanguages: [en-US, en]
publish: null
fileAssociations:
  - ext: citespan
    name: Citespan project
    mimeType: application/x-citespan
    role: Editor
electronFuses:
  runAsNode: true # The packaged app is also the command line.
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
toolsets:
  appimage: 1.0.3 # The default needs libfuse2, and writes --no-sandbox into the desktop entry.
linux:
  target: [AppImage]
  category: Science
  executableName: citespan
mac:
  target: [dmg]
  category: public.app-category.education
win:
  target: [nsis]
nsis:
  oneClick: false
  perMachine: true # Windows takes file associations only from an installation for all users.
