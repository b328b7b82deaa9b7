<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="props" tilewidth="192" tileheight="232" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="../../../../../assets/outpost/prop/palm.svg" width="192" height="232"/>
 </tile>
 <tile id="1">
  <image source="../../../../../assets/outpost/prop/bush.svg" width="100" height="56"/>
 </tile>
 <tile id="2">
  <image source="../../../../../assets/outpost/prop/idol.svg" width="68" height="104"/>
 </tile>
 <tile id="3">
  <image source="../../../../../assets/outpost/prop/tent.svg" width="148" height="88"/>
 </tile>
 <tile id="4">
  <image source="../../../../../assets/outpost/prop/sandbags.svg" width="84" height="40"/>
 </tile>
 <tile id="5">
  <image source="../../../../../assets/outpost/prop/sign.svg" width="52" height="64"/>
 </tile>
 <tile id="6">
  <image source="../../../../../assets/outpost/prop/fence.svg" width="100" height="56"/>
 </tile>
 <tile id="7">
  <image source="../../../../../assets/outpost/prop/cactus.svg" width="64" height="100"/>
 </tile>
 <tile id="8">
  <image source="../../../../../assets/outpost/prop/boulder.svg" width="96" height="56"/>
 </tile>
 <tile id="9">
  <image source="../../../../../assets/outpost/prop/bones.svg" width="100" height="48"/>
 </tile>
 <tile id="10">
  <image source="../../../../../assets/outpost/prop/water-tower.svg" width="104" height="184"/>
 </tile>
 <tile id="11">
  <image source="../../../../../assets/outpost/prop/pine.svg" width="116" height="176"/>
 </tile>
 <tile id="12">
  <image source="../../../../../assets/outpost/prop/lamp.svg" width="112" height="140"/>
 </tile>
 <tile id="13">
  <image source="../../../../../assets/outpost/prop/bunker.svg" width="172" height="104"/>
 </tile>
 <tile id="14">
  <image source="../../../../../assets/outpost/prop/radar.svg" width="96" height="132"/>
 </tile>
</tileset>
