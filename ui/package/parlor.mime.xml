<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlor-record">
    <comment>Parlor game record</comment>
    <comment xml:lang="fr">Partie enregistrée de Parlor</comment>
    <comment xml:lang="ru">Запись партии Parlor</comment>
    <comment xml:lang="vi">Bản ghi ván chơi Parlor</comment>
    <comment xml:lang="zh_CN">Parlor 对局记录</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlor"/>
    <glob pattern="*.parlor"/>
  </mime-type>
</mime-info>
