<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.parlor.Parlor</id>
  <name>Parlor</name>
  <summary>Play games with friends on your local network</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND OFL-1.1</project_license>
  <description>
    <p>
      Start Parlor, and the rooms and people on your network are on the first screen. Click a game to host,
      or a room to join. There is no server, no account and no address to type.
    </p>
    <p>
      It has Tiến lên, Pao De Kuai, Battleship, Gomoku and Tron, with bots for any empty seat. If the host
      quits or crashes, another player takes over and the same hand goes on.
    </p>
    <p>
      Friends without Parlor can scan a QR code and play in their phone's browser, with nothing to install.
    </p>
  </description>
  <launchable type="desktop-id">parlor.desktop</launchable>
  <provides>
    <binary>parlor</binary>
    <mediatype>application/x-parlor-record</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
